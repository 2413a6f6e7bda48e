import copy

import pytest
import torch
from torch import nn

from feederscan.training.depthwise import speed_up


def gradients(layer, x, dtype):
    x = x.clone().requires_grad_()
    with torch.autocast("cpu", dtype, dtype is not None):
        y = layer(x)
    (y * torch.randn(y.shape, generator=torch.Generator().manual_seed(1))).sum().backward()
    return [y.float(), x.grad, *(value.grad for value in layer.parameters())]


@pytest.mark.parametrize(("dtype", "tolerance"), [(None, 1e-5), (torch.bfloat16, 2e-2)])
@pytest.mark.parametrize("size", [(12, 20), (7, 9), (2, 1)])
@pytest.mark.parametrize(("side", "stride", "bias"), [(3, 2, False), (5, 1, False), (5, 2, False), (7, 1, True)])
def test_answers_and_gradients_are_torchs_own(side, stride, bias, size, dtype, tolerance):
    torch.manual_seed(0)
    plain = nn.Conv2d(24, 24, side, stride, side // 2, groups=24, bias=bias)
    speed_up(quick := copy.deepcopy(plain))
    x = torch.randn(3, 24, *size).to(memory_format=torch.channels_last)

    assert type(quick) is not nn.Conv2d
    assert quick.state_dict().keys() == plain.state_dict().keys()
    for ours, wanted in zip(gradients(quick, x, dtype), gradients(plain, x, None), strict=True):
        assert (ours - wanted).norm() <= tolerance * wanted.norm()


@pytest.mark.parametrize(
    "other", [{"groups": 4}, {"dilation": 2}, {"padding": 0}, {"padding_mode": "reflect"}, {"stride": (1, 2)}]
)
def test_other_convolutions_are_left_alone(other):
    speed_up(layer := nn.Conv2d(8, 8, 5, **{"padding": 2, "groups": 8} | other))
    assert type(layer) is nn.Conv2d
