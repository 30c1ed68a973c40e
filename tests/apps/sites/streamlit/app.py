"""One view for each job, chosen by `?view=`. What a view is given is kept as JSON in the working folder."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

import streamlit as st

THINKING_SECONDS = 1.5
WORD_SECONDS = 0.05


def keep(name: str, value: object) -> None:
    Path(f"{name}.json").write_text(json.dumps(value))


def form() -> None:
    with st.form("order"):
        order = {
            "name": st.text_input("Name"),
            "size": st.radio("Size", ["Small", "Medium", "Large"]),
            "express": st.toggle("Express delivery"),
            "wrapped": st.checkbox("Gift wrap"),
            "quantity": st.slider("Quantity", 1, 20, 1),
            "hours": st.slider("Delivery hours", 0, 24, (8, 18)),
        }
        if st.form_submit_button("Place order"):
            keep("order", order)
            st.success(f"Order placed for {order['name']}")


def reply_to(question: str) -> Iterator[str]:
    keep("question", question)
    time.sleep(THINKING_SECONDS)
    for word in ["Your", "parcel", "left", "Leith", "on", "Tuesday", "and", "arrives", "on", "Friday."]:
        time.sleep(WORD_SECONDS)
        yield f"{word} "


def chat() -> None:
    if question := st.chat_input("Ask about an order"):
        st.chat_message("user").write(question)
        st.chat_message("assistant").write_stream(reply_to(question))


def files() -> None:
    if upload := st.file_uploader("Stock list"):
        text = upload.getvalue().decode()
        keep("upload", {upload.name: text})
        st.download_button("Download in capitals", text.upper(), "capitals.csv")


def table() -> None:
    stock = {"Item": ["Lantern", "Rope", "Kettle"], "Count": [4, 12, 7]}
    edited = st.data_editor(stock)
    if st.button("Save stock"):
        keep("stock", edited)
        st.success("Stock saved")


st.title("Harbour shop")
{"form": form, "chat": chat, "files": files, "table": table}[st.query_params.get("view", "form")]()
