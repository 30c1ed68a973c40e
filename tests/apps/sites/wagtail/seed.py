"""An editor, and a section of articles for each job. `manage.py shell` runs this."""

from django.contrib.auth.models import User
from home.models import Article, HomePage

SECTIONS = {
    "Archive": ["Ferry times 2019", "Market day", "Ferry times 2020", "Storm warning", "Ferry times 2021"],
    "Walks": ["Cliffs", "Dunes", "Lighthouse", "Marshes"],
    "News": [],
}

User.objects.create_superuser("editor", "editor@example.com", "tide-Lantern-4417")
for title, articles in SECTIONS.items():
    section = HomePage.objects.get().add_child(instance=Article(title=title))
    for article in articles:
        section.add_child(instance=Article(title=article)).save_revision().publish()
