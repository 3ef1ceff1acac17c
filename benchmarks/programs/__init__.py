"""The programs that the benchmark starts, each as `python -m programs.NAME`."""
