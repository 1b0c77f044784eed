# Each target builds what it needs. Only `test`, `model` and MODEL=yes compile anything.
PYTHON ?= python3
VENV ?= .venv
MODEL ?= no
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
export CMAKE_ARGS += -DLLAVA_BUILD=OFF -DGGML_OPENMP=OFF -DCMAKE_PROJECT_llama.cpp_INCLUDE="$(CURDIR)/models/llama-lean.cmake"

.PHONY: demo install test test-harnesses model lint docs accuracy bench bench-undo wheels clean

demo: install
	@$(BIN)/remit replay --calls docs/example-session.jsonl
	@docs/undo-demo.sh $(BIN)

install: $(VENV)/.remit $(if $(filter yes,$(MODEL)),model)

# llama.cpp: it runs the judge in less memory, and chat models at all.
model: $(VENV)/.model

test: model $(VENV)/.test
	$(BIN)/python -m pytest -q

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict validator hooks models bench

docs: $(VENV)/.remit
	$(BIN)/python tests/docs/rule_reference.py

test-harnesses: $(VENV)/.test
	tests/harnesses/run $(BIN)/python

# CASES takes files in the case format. The default is the blind twins in bench/.
accuracy: install
	$(BIN)/python -m bench.accuracy $(CASES)

# ARGS takes real cases and peers: see `make bench ARGS=--help`.
bench: install $(VENV)/.bench
	$(BIN)/python -m bench $(ARGS)
	$(BIN)/python -m bench.undo

bench-undo: install
	$(BIN)/python -m bench.undo $(ARGS)

# Every wheel that an air-gapped machine needs, with llama.cpp built for any CPU of this architecture (on x86, with AVX2).
PORTABLE := -DGGML_NATIVE=OFF $(if $(filter x86_64,$(shell uname -m)),-DGGML_AVX=ON -DGGML_AVX2=ON -DGGML_FMA=ON -DGGML_F16C=ON)
wheels: $(VENV)/.remit
	rm -rf build/lib
	CMAKE_ARGS="$$CMAKE_ARGS $(PORTABLE)" $(PIP) wheel -q --no-cache-dir -w dist/wheels ".$(if $(filter yes,$(MODEL)),[model])"

clean:
	rm -rf .venv build dist *.egg-info

$(VENV)/.remit: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(PIP) install -q -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.bench: $(VENV)/.%: $(VENV)/.remit
	$(PIP) install -q -e ".[$*]"
	@touch $@

$(VENV)/.model: $(VENV)/.remit
	@echo "Compiling llama.cpp. This happens once, and takes 2 to 5 minutes on two cores."
	@$(PIP) install -v -e ".[model]" 2>&1 | tee $(VENV)/model.log | \
		while read -r step rest; do case "$$step" in \[*[0-9]/*[0-9]\]) printf '\r  compiling %s' "$$step";; esac; done; echo
	@$(BIN)/python -c "import llama_cpp" || { tail -n 30 $(VENV)/model.log; exit 1; }
	@touch $@
