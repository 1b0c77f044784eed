"""Writes a trained BERT cross-encoder as GGUF. llama.cpp's own converter drops the pooler, which the head reads."""

from pathlib import Path
from typing import Any

import gguf

from remit.judge.encoder import MARK

_NAMES = {
    "bert.embeddings.word_embeddings": "token_embd",
    "bert.embeddings.position_embeddings": "position_embd",
    "bert.embeddings.token_type_embeddings": "token_types",
    "bert.embeddings.LayerNorm": "token_embd_norm",
    "bert.pooler.dense": "cls",
    "classifier": "cls.output",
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
    writer.add_name("remit judge")
    writer.add_string(MARK, base)
    _add_shape(writer, model.config)
    _add_vocabulary(writer, tokenizer)
    for name, tensor in model.state_dict().items():
        _add_tensor(writer, _gguf_name(name), tensor.float().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: Any, config: Any) -> None:
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_layer_norm_eps(config.layer_norm_eps)
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.RANK)
    writer.add_token_type_count(config.type_vocab_size)


def _add_vocabulary(writer: Any, tokenizer: Any) -> None:
    special = set(tokenizer.all_special_tokens)
    pieces = tokenizer.convert_ids_to_tokens(range(tokenizer.vocab_size))

    def spelled(piece: str) -> str:
        # llama.cpp marks the start of a word, where WordPiece marks the rest of one.
        return piece if piece in special else piece[2:] if piece.startswith("##") else "\u2581" + piece

    writer.add_tokenizer_model("bert")
    writer.add_token_list([spelled(piece) for piece in pieces])
    writer.add_token_types([gguf.TokenType.CONTROL if piece in special else gguf.TokenType.NORMAL for piece in pieces])
    writer.add_bos_token_id(tokenizer.cls_token_id)
    writer.add_eos_token_id(tokenizer.sep_token_id)
    writer.add_sep_token_id(tokenizer.sep_token_id)
    writer.add_unk_token_id(tokenizer.unk_token_id)
    writer.add_pad_token_id(tokenizer.pad_token_id)


def _gguf_name(name: str) -> str:
    module, part = name.rsplit(".", 1)
    if module in _NAMES:
        return f"{_NAMES[module]}.{part}"
    layer, inner = module.removeprefix("bert.encoder.layer.").split(".", 1)
    return f"blk.{layer}.{_LAYER_NAMES[inner]}.{part}"


def _add_tensor(writer: Any, name: str, values: Any) -> None:
    if values.ndim == 2 and name.startswith(("blk.", "token_embd.")):
        kind = gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(name, gguf.quants.quantize(values, kind), raw_dtype=kind)
    else:
        writer.add_tensor(name, values)
