"""A process that trains alone, or as one of a torch.distributed group that acts as if it were one."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed
from torch.nn import functional
from torch.overrides import TorchFunctionMode

Item = TypeVar("Item")
Result = TypeVar("Result")


class Worker:
    """Ray Train's workers override `checkpoint` and `say`."""

    def __init__(self, device: torch.device | str = "cpu") -> None:
        self.device = torch.device(device)
        grouped = distributed.is_initialized()
        self.rank, self.count = (distributed.get_rank(), distributed.get_world_size()) if grouped else (0, 1)
        self.precision = _precision(self.device)

    def checkpoint(self, save: Callable[[Path], None]) -> None:
        """Every worker calls this at the same steps. `save` fills a folder."""

    def say(self, line: str) -> None:
        print(line, flush=True)

    def add_up(self, tensors: Sequence[Tensor]) -> None:
        """Replace each tensor by its sum over the workers."""
        if self.count > 1:
            flat = torch.cat([tensor.flatten() for tensor in tensors])
            distributed.all_reduce(flat)
            for tensor, total in zip(tensors, flat.split([tensor.numel() for tensor in tensors]), strict=True):
                tensor.copy_(total.view(tensor.shape))

    def spread(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Each worker does its share of the items, and all of them get all the results, in order."""
        shares: list[Any] = [[work(item) for item in items[self.rank :: self.count]]] * self.count
        if self.count > 1:
            distributed.all_gather_object(shares, shares[0])
        return [shares[index % self.count][index // self.count] for index in range(len(items))]

    def shared_batch_norm(self) -> AbstractContextManager[Any]:
        return _SharedBatchNorm() if self.count > 1 else nullcontext()


def _precision(device: torch.device) -> torch.dtype:
    """Half precision only where it is in hardware. Emulated, it is many times slower than fp32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class _SharedBatchNorm(TorchFunctionMode):
    """Batch norm over all the workers' samples. torch's own needs a GPU, and timm's layers are not its to convert."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        return (_batch_norm if func is functional.batch_norm and kwargs["training"] else func)(*args, **kwargs)


def _batch_norm(x: Tensor, running_mean: Tensor, running_var: Tensor, **layer: Any) -> Tensor:
    count = x.numel() // x.shape[1]
    variance, mean = (part.double() for part in torch.var_mean(x.float(), (0, 2, 3), correction=0))
    total, sums, squares = _Sum.apply(count * torch.stack([torch.ones_like(mean), mean, variance + mean**2]))
    mean = sums / total
    variance = (squares / total - mean**2).float()
    with torch.no_grad():
        running_mean.lerp_(mean.float(), layer["momentum"])
        running_var.lerp_((variance * total / (total - 1)).float(), layer["momentum"])
    scale = layer["weight"] * torch.rsqrt(variance + layer["eps"])
    return ((x - mean.float()[:, None, None]) * scale[:, None, None] + layer["bias"][:, None, None]).to(x.dtype)


class _Sum(torch.autograd.Function):
    """The sum over the workers. Each worker's loss depends on it, so its gradient is a sum too."""

    @staticmethod
    def forward(ctx: Any, tensor: Tensor) -> Tensor:
        total = tensor.clone(memory_format=torch.contiguous_format)
        distributed.all_reduce(total)
        return total

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> Tensor:
        return _Sum.forward(ctx, gradients[0])
