// Keeps a back end's object library valid until it has kernels.
