"""A tiny model with random weights, in the form in which the first release rebuilt a judge."""

import gguf
import numpy as np

WIDTH = 32
WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "▁ship", "▁it", "▁deploy"]
MATRICES = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_up", "ffn_down")


def write_small_judge(path, marked=True):
    writer, chance = gguf.GGUFWriter(path, "bert"), np.random.default_rng(0)
    if marked:
        writer.add_string("remit.judge.base", "random")
    writer.add_block_count(1)
    writer.add_context_length(512)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(WIDTH)
    writer.add_head_count(1)
    writer.add_layer_norm_eps(1e-5)
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.RANK)
    writer.add_token_type_count(2)
    writer.add_tokenizer_model("bert")
    writer.add_token_list(WORDS)
    for number, add in enumerate((writer.add_pad_token_id, writer.add_unk_token_id, writer.add_bos_token_id)):
        add(number)
    writer.add_eos_token_id(3)
    writer.add_sep_token_id(3)
    writer.add_mask_token_id(0)
    shapes = {"token_embd.weight": (len(WORDS), WIDTH), "position_embd.weight": (512, WIDTH)}
    shapes |= {"token_types.weight": (2, WIDTH), "cls.output.weight": (1, WIDTH), "cls.output.bias": (1,)}
    for name in ("cls", *(f"blk.0.{name}" for name in MATRICES)):
        shapes |= {f"{name}.weight": (WIDTH, WIDTH), f"{name}.bias": (WIDTH,)}
    for name in ("token_embd_norm", "blk.0.attn_output_norm", "blk.0.layer_output_norm"):
        shapes |= {f"{name}.weight": (WIDTH,), f"{name}.bias": (WIDTH,)}
    for name, shape in shapes.items():
        writer.add_tensor(name, chance.normal(0, 0.3, shape).astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
