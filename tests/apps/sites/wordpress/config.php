<?php
// The settings of a WordPress whose database and uploads are in the folder that SITE_FOLDER names.

define('DB_HOST', 'localhost:' . getenv('SITE_FOLDER') . '/database.socket');
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', getenv('SITE_URL'));
define('WP_SITEURL', WP_HOME);
define('WP_CONTENT_DIR', getenv('SITE_FOLDER') . '/wp-content');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
$table_prefix = getenv('SITE_TABLES');

require_once ABSPATH . 'wp-settings.php';
