"""The pinned peers: where they are, and how they get there."""

import json
import os
import platform
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

VERSIONS = {"agent-browser": "0.41.2", "@playwright/mcp": "0.0.86"}
ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Peers:
    folder: Path

    @staticmethod
    def locate() -> "Peers":
        return Peers(Path(os.environ.get("PEERS_DIR") or ROOT / ".cache" / "bench-peers").resolve())

    @property
    def agent_browser(self) -> Path:
        """The native program, so that no call pays for starting Node."""
        machine = "arm64" if platform.machine() in ("arm64", "aarch64") else "x64"
        return self.folder / f"node_modules/agent-browser/bin/agent-browser-{sys.platform}-{machine}"

    @property
    def playwright_mcp(self) -> Path:
        return self.folder / "node_modules/@playwright/mcp/cli.js"

    def install(self) -> None:
        """Touches the network only if a pinned version is missing."""
        if all(self._version(name) == version for name, version in VERSIONS.items()):
            return
        if os.environ.get("PEERS_DIR") and any(map(self._version, VERSIONS)):
            raise SystemExit(f"PEERS_DIR holds other versions than {VERSIONS}; unset it or name an empty folder")
        self.folder.mkdir(parents=True, exist_ok=True)
        packages = [f"{name}@{version}" for name, version in VERSIONS.items()]
        options = ["--prefix", str(self.folder), "--ignore-scripts", "--no-audit", "--no-fund", "--save-exact"]
        if subprocess.run(["npm", "install", *options, *packages], stdout=sys.stderr, check=False).returncode:
            raise SystemExit("cannot install the peers; run `bench/run --install` where npm has a network")
        self.agent_browser.chmod(0o755)

    def _version(self, name: str) -> str | None:
        manifest = self.folder / "node_modules" / name / "package.json"
        return str(json.loads(manifest.read_text())["version"]) if manifest.exists() else None
