"""Check that the installed bossrush is compiled and plays. A build with no compiler is not."""

import json
import subprocess
import sys

command = [sys.executable, "-m", "roguelike", "sim", "descent", "--fights", "20", "--json"]
result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
if not result["run"]["compiled"]:
    sys.exit("The wheel's engine is not compiled.")
