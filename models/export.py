"""Writes a tuned BERT or RoBERTa as GGUF. llama.cpp's own converter drops the pooler, which the head reads."""

from pathlib import Path
from typing import Any

import gguf

from remit.judge.encoder import MOST_TOKENS
from remit.judge.model_file import BASE_KEY, EXCHANGES_KEY
from remit.judge.scorer import LABELS

_NAMES = {
    "embeddings.word_embeddings": "token_embd",
    "embeddings.position_embeddings": "position_embd",
    "embeddings.token_type_embeddings": "token_types",
    "embeddings.LayerNorm": "token_embd_norm",
    "pooler.dense": "cls",
    "classifier.dense": "cls",
    "classifier": "cls.output",
    "classifier.out_proj": "cls.output",
}
_LAYER_NAMES = {
    "attention.self.query": "attn_q",
    "attention.self.key": "attn_k",
    "attention.self.value": "attn_v",
    "attention.output.dense": "attn_output",
    "attention.output.LayerNorm": "attn_output_norm",
    "intermediate.dense": "ffn_up",
    "output.dense": "ffn_down",
    "output.LayerNorm": "layer_output_norm",
}


def write_gguf(model: Any, tokenizer: Any, base: str, path: Path) -> None:
    writer = gguf.GGUFWriter(path, "bert")
    writer.add_bool(EXCHANGES_KEY, True)
    writer.add_string(BASE_KEY, base)
    writer.add_name("remit judge")
    _add_shape(writer, model.config)
    # Both runtimes take their tokens from the one tokenizer in the file, so llama.cpp gets none of its own.
    writer.add_tokenizer_model("no_vocab")
    writer.add_string(gguf.Keys.Tokenizer.HF_JSON, tokenizer.backend_tokenizer.to_str())
    for name, tensor in model.state_dict().items():
        name, values = _gguf_name(name.removeprefix(model.base_model_prefix + ".")), tensor.float().numpy()
        _add_tensor(
            writer, name, values[-MOST_TOKENS:] if name == "position_embd.weight" else values
        )  # RoBERTa skips 2
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def read_gguf(model: Any, path: Path) -> None:
    """Put the weights of a file that `write_gguf` wrote back into its base, so that training can go on from them."""
    stored = {tensor.name: tensor for tensor in gguf.GGUFReader(path).tensors}
    for name, weight in model.state_dict().items():
        tensor = stored[_gguf_name(name.removeprefix(model.base_model_prefix + "."))]
        values = gguf.quants.dequantize(tensor.data, tensor.tensor_type)
        weight.numpy()[-len(values) :] = values


def _add_shape(writer: Any, config: Any) -> None:
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(MOST_TOKENS)
    writer.add_vocab_size(config.vocab_size)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_layer_norm_eps(config.layer_norm_eps)
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.RANK)
    writer.add_classifier_output_labels(LABELS)
    writer.add_token_type_count(config.type_vocab_size)


def _gguf_name(name: str) -> str:
    module, part = name.rsplit(".", 1)
    if module in _NAMES:
        return f"{_NAMES[module]}.{part}"
    layer, inner = module.removeprefix("encoder.layer.").split(".", 1)
    return f"blk.{layer}.{_LAYER_NAMES[inner]}.{part}"


def _add_tensor(writer: Any, name: str, values: Any) -> None:
    if values.ndim == 2 and name.startswith(("blk.", "token_embd.")):
        kind = gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(name, gguf.quants.quantize(values, kind), raw_dtype=kind)
    else:
        writer.add_tensor(name, values)
