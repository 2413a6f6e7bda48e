"""Networks, the model folder format, runtimes and the Inspector."""
