"""The pages of the timed scenarios. `token` is new for every visit, so only a tool that loaded the page can show it."""

FIELDS = ["First name", "Last name", "Email", "Phone", "Company", "Street", "City", "Region", "Postcode", "Country"]
FRAMES = 20
NODES_PER_ROW = 10


def document(title: str, body: str) -> str:
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f'<link rel="icon" href="data:,">{body}</html>'
    )


def counter(token: str, asks_server: bool = False) -> str:
    """Counts trusted clicks, and tells the server only on Finish, so that the timed click need start no request."""
    request = 'await (await fetch("/frame")).text();' if asks_server else ""
    return document(
        "Counter",
        f"""<h1>Counter</h1><p>Visit {token}</p>
        <nav><a href="/shop">Shop</a> <a href="#help">Help</a> <a href="#about">About</a></nav>
        <p id="shown">Count 0.</p><button id="add">Add one</button>
        <form method="post" action="/done"><input type="hidden" id="count" name="count" value="0">
        <button>Finish</button></form>
        <script>
          const count = document.getElementById("count");
          document.getElementById("add").onclick = async (event) => {{
            {request}
            if (event.isTrusted) document.getElementById("shown").textContent = `Count ${{++count.value}}.`;
          }};
        </script>""",
    )


def form(token: str) -> str:
    fields = "".join(f'<p><label>{name} <input name="{name}" autocomplete="off"></label></p>' for name in FIELDS)
    return document(
        "Address",
        f'<h1>Address</h1><p>Visit {token}</p><form method="post" action="/done">{fields}<button>Save</button></form>',
    )


def done(token: str) -> str:
    return document("Saved", f"<h1>Saved</h1><p>Receipt {token}</p>")


def table(token: str, nodes: int) -> str:
    """`nodes` counts elements."""
    rows = "".join(
        f'<tr><td><a href="/item/{n}">Item {n}</a></td><td><b>{n % 97}</b> in stock</td>'
        f"<td><span>Shelf {n % 31}</span></td><td><button>Order {n}</button></td><td>Row {n} ends</td></tr>"
        for n in range(1, nodes // NODES_PER_ROW + 1)
    )
    return document("Stock", f"<h1>Stock</h1><p>Visit {token}</p><table>{rows}</table>")


def thread(token: str, depth: int) -> str:
    """Replies, each inside the one before."""
    replies = "".join(f"<div>Reply {n} <a href='#{n}'>link</a>" for n in range(depth))
    button = '<button onclick="this.nextSibling.data = `Count ${++this.value}.`" value=0>Answer</button>Count 0.'
    return document("Thread", f"<p>Visit {token}</p>{replies}{button}")


def hung() -> str:
    """It blocks its thread without using the processor, so that only waiting for it could slow another task."""
    return document("Hung", "<script>const x = new XMLHttpRequest(); x.open('GET', '/never', false); x.send()</script>")


def frames(token: str, port: int) -> str:
    """Every second frame is on another site, and so in another process."""
    hosts = ["127.0.0.1", "localhost"]
    body = "".join(
        f'<iframe title="Panel {n}" width="220" height="110" src="http://{hosts[n % 2]}:{port}/frame?n={n}"></iframe>'
        for n in range(FRAMES)
    )
    return document("Panels", f"<p>Visit {token}</p>{body}")


def frame(n: int) -> str:
    return document(f"Panel {n}", f"<p>Reading {n * 7}</p><button>Refresh panel {n} now</button>")
