"""Gradients of depthwise convolutions on a processor.

torch has no fast kernel there for the input of a strided one, or for the weights of one wider than 3. Those few layers
would take most of a training step, so both gradients are put as convolutions for which it has one.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDEST_FAST = 3


def speed_up(network: nn.Module) -> None:
    """The network keeps its parameters and its answers."""
    for layer in network.modules():
        if type(layer) is nn.Conv2d and _is_slow(layer):
            layer.__class__ = _Layer


def _is_slow(layer: nn.Conv2d) -> bool:
    side, stride = layer.kernel_size[0], layer.stride[0]
    shape = (layer.kernel_size, layer.stride, layer.padding, layer.dilation, layer.padding_mode)
    is_plain = shape == ((side, side), (stride, stride), (side // 2, side // 2), (1, 1), "zeros") and side % 2 == 1
    is_depthwise = 1 < layer.groups == layer.in_channels == layer.out_channels
    return is_plain and is_depthwise and layer.weight.is_cpu and (stride > 1 or side > WIDEST_FAST)


class _Layer(nn.Conv2d):
    def forward(self, x: Tensor) -> Tensor:
        dtype = torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else x.dtype
        y = _Convolution.apply(x.to(dtype), self.weight.to(dtype), self.stride[0])
        return y if self.bias is None else y + self.bias.to(dtype)[:, None, None]


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: int) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.stride = stride
        return _convolve(x, weight, stride)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, Tensor | None, None]:
        (x, weight), gradient, stride = ctx.saved_tensors, gradients[0], ctx.stride
        of_input = _of_input(x, weight, gradient, stride) if ctx.needs_input_grad[0] else None
        return of_input, _of_weight(x, weight, gradient, stride) if ctx.needs_input_grad[1] else None, None


def _convolve(x: Tensor, weight: Tensor, stride: int = 1) -> Tensor:
    return functional.conv2d(x, weight, None, stride, weight.shape[-1] // 2, 1, len(weight))


def _of_input(x: Tensor, weight: Tensor, gradient: Tensor, stride: int) -> Tensor:
    """The gradient, spread out to the input's size, under the kernel turned about."""
    if stride == 1:
        return _convolve(gradient, weight.flip(2, 3))
    spread = torch.zeros_like(x)
    spread[..., ::stride, ::stride] = gradient
    return _convolve(spread, weight.flip(2, 3))


def _of_weight(x: Tensor, weight: Tensor, gradient: Tensor, stride: int) -> Tensor:
    """Each channel of each sample is convolved with its own gradient."""
    (batch, channels), side = x.shape[:2], weight.shape[-1]
    planes = x.permute(2, 3, 0, 1).flatten(2)[None].permute(0, 3, 1, 2)  # one picture, with its channels last
    each = functional.conv2d(planes, gradient.flatten(0, 1)[:, None], None, 1, side // 2, stride, batch * channels)
    return each[0, :, None, :side, :side].unflatten(0, (batch, channels)).sum(0)
