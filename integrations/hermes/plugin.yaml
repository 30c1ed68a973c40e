name: gormes-browser
version: "1"
description: Runs the browser tools on gormes-browser, and adds its further actions as tools.
provides_hooks:
  - on_session_end
