"""Makes the npm package from the wheels, so that both carry the same programs.

Usage: pack.py FOLDER WHEEL...
"""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
# From words in a wheel's platform tag to Node's names.
SYSTEMS = {"linux": "linux", "macosx": "darwin", "win": "win32"}
PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}


def add_program(wheel: Path, package: Path) -> None:
    tag = wheel.stem.rpartition("-")[2]
    machine = "-".join(next(name for word, name in names.items() if word in tag) for names in (SYSTEMS, PROCESSORS))
    with zipfile.ZipFile(wheel) as archive:
        (member,) = (name for name in archive.namelist() if ".data/scripts/" in name)
        program = package / "bin" / machine / Path(member).name
        program.parent.mkdir(parents=True)
        program.write_bytes(archive.read(member))
    program.chmod(0o755)


def main(folder: str, *wheels: str) -> None:
    crate = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))["package"]
    manifest = {field: crate[field] for field in ("name", "version", "description", "license", "keywords")}
    manifest |= {"type": "module", "bin": {crate["name"]: "launcher.js"}, "engines": {"node": ">=18"}}
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch)
        (package / "package.json").write_text(json.dumps(manifest, indent=2))
        for file in (HERE / "launcher.js", ROOT / "README.md", ROOT / "SKILL.md", ROOT / "LICENSE"):
            shutil.copy(file, package)
        for wheel in wheels:
            add_program(Path(wheel), package)
        subprocess.run(
            ["npm", "pack", "--silent", "--pack-destination", Path(folder).resolve()], cwd=package, check=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
