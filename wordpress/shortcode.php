<?php
/** The shortcode, and the filters that carry the level inside it past WordPress's own. */

namespace MazeDigGame;

defined( 'ABSPATH' ) || exit;

/** What the visual editors put between lines and between paragraphs. */
const LINE_BREAK      = '<br ?/?>\n?';
const PARAGRAPH_BREAK = '</p>\s*(?:<!-- /wp:paragraph -->\s*<!-- wp:paragraph -->\s*)?<p>';
const BREAKS          = LINE_BREAK . '|' . PARAGRAPH_BREAK;

/**
 * Matches a shortcode, as its attributes and its level, whose pieces must each match `$piece`.
 * Unlike WordPress's own pattern, it never pairs a lone shortcode with the end of a later one.
 */
function enclosing_pattern( string $piece ): string {
	return '(?<!\[)\[maze-dig-game(\s[^\[\]<>]*+)?(?<!/)\]'
		. '((?:' . $piece . '|\[(?!/?maze-dig-game))*+)'
		. '\[/maze-dig-game\]';
}

/** On saving, writes each level's arrows as entities. kses still checks the result. */
function escape_levels( $content ) {
	$escape = function ( array $found ): string {
		// Prose that only mentions the two tags, each in its own element or block, is no level.
		$rest = preg_replace( '~' . BREAKS . '~', "\n", $found[2] );
		if ( preg_match( '~^</[a-z]+>|<!-- /?wp:~', $rest ) ) {
			return $found[0];
		}
		$level = preg_replace( '~(?:' . BREAKS . ')(*SKIP)(*FAIL)|<~', '&lt;', $found[2] );
		$level = preg_replace( '~(?:' . BREAKS . ')(*SKIP)(*FAIL)|>~', '&gt;', $level );
		return "[maze-dig-game$found[1]]{$level}[/maze-dig-game]";
	};
	return preg_replace_callback( '~' . enclosing_pattern( '[^\[]++' ) . '~', $escape, (string) $content ) ?? $content;
}

/** On showing, moves each level into an attribute, where no filter touches it. */
function fold_levels( $content ) {
	// This runs after kses, so it must never cut into a tag: joining two halves could make a forbidden one.
	$markup  = '(?:<!--.*?(?:-->|$)|<[^>]*+>?)(*SKIP)(*FAIL)';
	$pattern = '~' . $markup . '|' . enclosing_pattern( '[^\[<>]++|' . BREAKS ) . '~s';
	$fold    = fn( array $found ) => "[maze-dig-game$found[1] text=\"" . rawurlencode( level_in( $found[2] ) ) . '"]';
	if ( false === strpos( (string) $content, '[/maze-dig-game]' ) ) {
		return $content;
	}
	return preg_replace_callback( $pattern, $fold, $content ) ?? $content;
}

/** The Shortcode block turns its lines into paragraphs, which loses a level's spaces. So fold first, and redo that. */
function fold_shortcode_block( $html, array $block ) {
	$folded = fold_levels( $block['innerHTML'] );
	return $folded === $block['innerHTML'] ? $html : wpautop( $folded );
}

function level_in( string $html ): string {
	$breaks = array( '~\r\n~', '~' . LINE_BREAK . '~', '~' . PARAGRAPH_BREAK . '~' );
	return decode( preg_replace( $breaks, array( "\n", "\n", "\n\n" ), $html ) );
}

/**
 * @param array|string $settings WordPress gives '' for none.
 * @param string|null  $content  The level where nothing folded it, as in a theme's do_shortcode().
 */
function render_shortcode( $settings, $content = '' ): string {
	$settings = (array) $settings;
	$level    = isset( $settings['text'] ) ? rawurldecode( $settings['text'] ) : level_in( (string) $content );
	return '<div class="wp-block-maze-dig-game-game">' . render_tag( $settings, $level ) . '</div>';
}
