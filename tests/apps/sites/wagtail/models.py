"""The page types of the site that `wagtail start` makes, with an article that has choosers and a table."""

from django.db import models
from wagtail import blocks
from wagtail.admin.panels import FieldPanel
from wagtail.contrib.table_block.blocks import TableBlock
from wagtail.fields import StreamField
from wagtail.models import Page


class HomePage(Page):
    pass


class Article(Page):
    template = "home/home_page.html"

    picture = models.ForeignKey("wagtailimages.Image", models.SET_NULL, "+", null=True, blank=True)
    see_also = models.ForeignKey(Page, models.SET_NULL, "+", null=True, blank=True)
    body = StreamField([("paragraph", blocks.RichTextBlock()), ("table", TableBlock())], blank=True)

    content_panels = [*Page.content_panels, FieldPanel("picture"), FieldPanel("see_also"), FieldPanel("body")]  # noqa: RUF012
