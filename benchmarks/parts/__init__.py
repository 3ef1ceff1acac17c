"""Each part offers `measure(count)`, which gives Markdown, and its usual `COUNT`."""
