"""Set Tablée up on first use, then start it: python3 play.py [tablee arguments]."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> int:
    sys.path.insert(0, str(ROOT / "scripts"))
    from setup_messages import reporting_failures

    with reporting_failures():
        # Imported late: a Python too old to read this module has been told so by now.
        from setup_venv import hand_over, prepare

        # -P keeps a stray audio.py or random.py in the caller's folder from being imported.
        return hand_over([str(prepare(ROOT)), "-P", "-m", "tablee", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
