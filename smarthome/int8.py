"""A linear layer with 8-bit weights, for the large pretrained models."""

import warnings

import torch
from torch import Tensor

_ENGINES = ("x86", "qnnpack", "onednn")  # by preference; Windows has only the last
_LINEAR = torch.ops.quantized.linear_dynamic.default


class Int8Linear:
    """Several times as fast as with floats, in a quarter of the memory."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        engines = torch.backends.quantized.supported_engines
        torch.backends.quantized.engine = next(name for name in _ENGINES if name in engines)
        scales = weight.abs().amax(1).clamp(min=1e-8).double() / 127
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # deprecated in torch
            quantised = torch.quantize_per_channel(
                weight, scales, (0 * scales).long(), 0, torch.qint8
            )
            self._packed = torch.ops.quantized.linear_prepack(quantised, None)
        self._bias = torch.zeros(1) if bias is None else bias

    def __call__(self, x: Tensor) -> Tensor:
        # torch would round all rows to one scale, and a few outliers would flatten the rest.
        scales = x.abs().amax(-1, keepdim=True).clamp_(min=1e-8)
        product = _LINEAR(x / scales, self._packed, True)
        return torch.addcmul(self._bias, product, scales)
