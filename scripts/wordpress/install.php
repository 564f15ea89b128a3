<?php
/** Sets up the site in the given folder, with the users `admin` and `author`. Each one's password is its name. */

define( 'WP_INSTALLING', true );
require "$argv[1]/wp-load.php";
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install( 'Maze Dig', 'admin', 'admin@example.com', false, '', 'admin' );
$author = wp_insert_user( array( 'user_login' => 'author', 'user_pass' => 'author', 'role' => 'author' ) );
// The editor's welcome guide would cover it.
update_user_meta( $author, 'wp_persisted_preferences', array( 'core/edit-post' => array( 'welcomeGuide' => false ) ) );
