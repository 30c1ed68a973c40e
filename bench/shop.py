"""The shop of the ten-step flow: every page has the navigation and footer that real ones carry."""

from html import escape

from bench.pages import document

DEPARTMENTS = ["Kitchen", "Dining", "Bedroom", "Bathroom", "Garden", "Lighting", "Storage", "Offers"]
FOOTER = ["About us", "Delivery", "Returns", "Warranty", "Careers", "Privacy", "Terms", "Contact"]
FINISHES = ["Steel", "Glass", "Enamel", "Copper", "Travel", "Gooseneck", "Whistling", "Ceramic"]


def _page(title: str, main: str) -> str:
    def links(names: list[str]) -> str:
        return " ".join(f'<a href="/shop/{name.lower().replace(" ", "-")}">{name}</a>' for name in names)

    return document(
        title,
        f"""<style>ul {{ display: grid; grid-template-columns: repeat(4, 1fr); list-style: none }}</style>
        <header><nav aria-label="Departments">{links(DEPARTMENTS)}</nav>
        <form action="/shop/search" role="search"><input name="q" aria-label="Product" autocomplete="off">
        <button>Search</button></form></header>
        <main><h1>{title}</h1>{main}</main>
        <footer>{links(FOOTER)}<p>Prices include tax. Delivery is free on orders over $50.</p></footer>""",
    )


def _cards(product: str) -> str:
    cards = (
        f'<li><a href="/shop/product?n={n}">{finish} {escape(product)}</a><p>${24 + 5 * n}.90</p>'
        f"<p>Rated {4 + n % 2} of 5 by {31 + 17 * n} buyers</p></li>"
        for n, finish in enumerate(FINISHES)
    )
    return f"<ul>{''.join(cards)}</ul>"


def home() -> str:
    return _page("Home goods", "<p>This week: things for the table.</p>" + _cards("teapot"))


def results(query: str) -> str:
    return _page("Results", f"<p>{len(FINISHES)} results for {escape(query)}</p>" + _cards(query))


def product(n: int) -> str:
    return _page(
        f"{FINISHES[n]} kettle",
        f"""<p>Holds 1.7 litres and boils a cup in under a minute. The handle stays cool, the lid opens with one hand,
        and the filter lifts out for cleaning.</p><p>In stock, ships tomorrow</p>
        <label>Quantity <input id="quantity" value="1"></label> <button id="add">Add to cart</button>
        <p id="cart" role="status"></p>
        <script>
          document.getElementById("add").onclick = () => {{
            const quantity = Number(document.getElementById("quantity").value);
            document.getElementById("cart").innerHTML =
              `${{quantity}} in your cart. <a href="/shop/checkout?n={n}&quantity=${{quantity}}">Check out</a>`;
          }};
        </script>""",
    )


def checkout(n: int, quantity: int) -> str:
    return _page(
        "Your order",
        f"""<p>{quantity} of {FINISHES[n]} kettle</p><form method="post" action="/shop/order">
        <input type="hidden" name="item" value="{quantity} {FINISHES[n]}">
        <p><label>Full name <input name="name" autocomplete="off"></label></p>
        <p><label>Address <input name="address" autocomplete="off"></label></p><button>Place order</button></form>""",
    )


def confirmation(token: str) -> str:
    return _page("Thank you", f"<p>Receipt {token}</p><p>We will write when the parcel leaves.</p>")
