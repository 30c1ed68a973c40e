"""Adds tables to the site, and keeps it from asking other hosts for avatars and updates."""

from .base import INSTALLED_APPS

INSTALLED_APPS.append("wagtail.contrib.table_block")
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAIL_ENABLE_UPDATE_CHECK = False
