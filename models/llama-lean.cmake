# Included into llama.cpp's build by `make`, to compile only what remit calls.

# llama-cpp-python forces this on in the cache, but never loads the library. A plain variable wins over the cache.
set(LLAMA_BUILD_COMMON OFF)

# The time of a judgement goes to ggml's kernels, which keep full optimisation. The rest only lays out the graph.
cmake_language(DEFER CALL target_compile_options llama PRIVATE -O1)
