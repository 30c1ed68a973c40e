<?php
// Posts get the block editor and pages get TinyMCE. No mail is sent.

add_filter('use_block_editor_for_post_type', fn($use, $type) => $type !== 'page', 10, 2);
add_filter('pre_wp_mail', '__return_true');
