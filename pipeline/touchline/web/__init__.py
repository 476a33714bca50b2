"""The pages that people look at: the report, the index of a batch, and the labeller."""
