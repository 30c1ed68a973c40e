<?php
// Installs WordPress with 48 posts, three drafts and a page. Usage: php seed.php WORDPRESS_FOLDER USER PASSWORD

define('WP_INSTALLING', true);
[, $wordpress, $login, $secret] = $argv;
require "$wordpress/wp-load.php";
require ABSPATH . 'wp-admin/includes/upgrade.php';

$author = wp_install('Harbour News', $login, 'editor@example.com', false, '', $secret)['user_id'];
wp_set_current_user($author);
wp_delete_post(1, true);

$categories = array_map('wp_create_category', ['Ferries', 'Markets', 'Weather']);
$topics = ['Ferry times', 'Market day', 'Storm warning'];
for ($number = 1; $number <= 48; $number++) {
    $topic = $number <= 45 ? $number % 3 : 1;
    wp_insert_post([
        'post_title' => "$topics[$topic] $number",
        'post_status' => 'publish',
        'post_date' => date('Y-m-d H:i:s', strtotime("2022-01-01 +$number days")),
        'post_category' => [$categories[$topic]],
    ]);
}

$colleague = wp_insert_user(['user_login' => 'colleague', 'user_pass' => wp_generate_password(), 'role' => 'author']);
foreach (['Old notice', 'New notice'] as $title) {
    wp_insert_post(['post_title' => $title, 'post_author' => $colleague]);
}
$block = fn($text) => "<!-- wp:paragraph --><p>$text</p><!-- /wp:paragraph -->";
wp_insert_post([
    'post_title' => 'Moorings',
    'post_author' => $colleague,
    'post_content' => implode(array_map($block, ['Berths are free.', 'Fees are due in May.', 'Ask us.'])),
]);
wp_insert_post([
    'post_type' => 'page',
    'post_title' => 'Visiting',
    'post_status' => 'publish',
    'post_content' => "Boats leave <strong>every hour</strong>.\n\nRead the timetable before you travel.",
]);
