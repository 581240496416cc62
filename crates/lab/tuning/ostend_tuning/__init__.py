"""Research tools that tune language models. docs/tuning.md is their manual."""
