<?php
/** The test site's settings. Its socket, address and log are in the folder above it. */

define( 'DB_HOST', 'localhost:' . dirname( __DIR__ ) . '/socket' );
define( 'DB_NAME', 'test' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_CHARSET', 'utf8mb4' );
$table_prefix = 'wp_';

define( 'WP_HOME', file_get_contents( dirname( __DIR__ ) . '/url' ) );
define( 'WP_SITEURL', WP_HOME );
define( 'WP_DEFAULT_THEME', 'twentytwentythree' );
define( 'FS_METHOD', 'direct' );
// With no language pack, this changes only the pages' `lang`.
define( 'WPLANG', 'es_ES' );

define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', dirname( __DIR__ ) . '/php.log' );

// No requests and no mail. WordPress takes up hooks that are in this array before it loads.
define( 'DISABLE_WP_CRON', true );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
$answer    = fn( $callback ) => array( 10 => array( array( 'function' => $callback, 'accepted_args' => 0 ) ) );
$wp_filter = array(
	'pre_http_request'        => $answer( fn() => new WP_Error( 'offline', 'This site makes no requests.' ) ),
	'pre_wp_mail'             => $answer( fn() => true ),
	'pre_option_show_avatars' => $answer( fn() => '0' ),
);

defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );
require ABSPATH . 'wp-settings.php';
