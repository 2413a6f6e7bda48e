"""The Ray Serve application: the model chain, the HTTP API and the review page."""
