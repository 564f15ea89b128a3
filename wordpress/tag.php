<?php
/** Writes the game's tag, for the block and the shortcode alike. */

namespace MazeDigGame;

defined( 'ABSPATH' ) || exit;

/** Keeps about the game's space until the script runs. Its words stay in a feed, and in a browser that cannot run it. */
const PLACEHOLDER = '<div slot="fallback" style="aspect-ratio:700/590;width:100%%;min-height:480px;max-height:100svh">%s</div>';

/** The attributes that hold an address. */
const ADDRESSES = array( 'src', 'skin', 'share-url' );

function game_folder_url(): string {
	return plugins_url( 'game/', __FILE__ );
}

/** The attributes that a post may set. The game itself checks their values. */
function attribute_names(): array {
	$block = wp_json_file_decode( __DIR__ . '/block.json', array( 'associative' => true ) );
	return array_diff( array_keys( $block['attributes'] ), array( 'text' ) );
}

/** A post holds its values as HTML text, since kses lets nothing else through unchanged. */
function decode( $stored ): string {
	return is_scalar( $stored ) ? html_entity_decode( (string) $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) : '';
}

function escape( string $value ): string {
	// esc_attr() alone would let "&lt;" read as "<", and a bracket could start a shortcode.
	return strtr( esc_attr( str_replace( '&', '&amp;', $value ) ), array( '[' => '&#091;', ']' => '&#093;' ) );
}

/**
 * A web address or a relative one as it was written, and '' for any other scheme.
 * esc_url_raw() would take "levels.txt" and "none" for the names of hosts.
 */
function web_address( string $address ): string {
	// A browser skips control characters, so they must not hide a scheme.
	$address = trim( preg_replace( '~[\x00-\x1f]~', '', $address ) );
	return preg_match( '~^(?!https?:)[a-z][a-z\d+.-]*:~i', $address ) ? '' : $address;
}

/**
 * Also asks for the script, so only a page that shows a game loads it.
 *
 * @param array  $settings Values by attribute name, as the post holds them.
 * @param string $level    A level file as plain text, or ''.
 */
function render_tag( array $settings, string $level ): string {
	$version = (string) filemtime( __DIR__ . '/game/maze-dig-game-loader.js' );
	wp_enqueue_script( 'maze-dig-game', game_folder_url() . 'maze-dig-game-loader.js', array(), $version, true );

	$attributes = array();
	foreach ( attribute_names() as $name ) {
		$value = trim( decode( $settings[ $name ] ?? '' ) );
		$attributes[ $name ] = in_array( $name, ADDRESSES, true ) ? web_address( $value ) : $value;
	}
	// Nothing can be escaped in an inline script, and later filters and minifiers would rewrite its text.
	if ( '' !== trim( $level ) ) {
		$attributes['src'] = 'data:text/plain,' . rawurlencode( $level );
	}
	// Optimisers move the script away from the files that it loads.
	$attributes['base'] = game_folder_url();

	$html = '';
	foreach ( array_filter( $attributes, 'strlen' ) as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, escape( $value ) );
	}
	$words = esc_html__( 'Maze Dig, a puzzle game. It needs JavaScript and a recent browser.', 'maze-dig-game' );
	return "<maze-dig-game$html>" . sprintf( PLACEHOLDER, $words ) . '</maze-dig-game>';
}
