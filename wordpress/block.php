<?php
/** The block on the server. A post stores only its settings, so kses has no tag to strip. */

namespace MazeDigGame;

defined( 'ABSPATH' ) || exit;

function register_block(): void {
	wp_register_script(
		'maze-dig-game-editor',
		plugins_url( 'editor.js', __FILE__ ),
		array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n' ),
		(string) filemtime( __DIR__ . '/editor.js' ),
		true
	);
	wp_localize_script(
		'maze-dig-game-editor',
		'mazeDigGame',
		array(
			'folder' => game_folder_url(),
			'lang'   => str_replace( '_', '-', get_locale() ),
		)
	);
	wp_set_script_translations( 'maze-dig-game-editor', 'maze-dig-game' );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
}

function render_block( array $settings ): string {
	$tag = render_tag( $settings, decode( $settings['text'] ?? '' ) );
	return '<div ' . get_block_wrapper_attributes() . ">$tag</div>";
}
