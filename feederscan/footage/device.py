"""Video decoded by an NVIDIA GPU. Its frames stay there, and only the pixels that are asked for come back."""

import threading
from typing import Any

import av
import numpy as np
import torch
from av.codec.hwaccel import HWAccel
from av.video.codeccontext import VideoCodecContext
from torch.nn import functional

from feederscan.footage.decoding import PROCESSOR, Coding, Decoders, new_decoder
from feederscan.footage.frame import Frame
from feederscan.footage.upright import Turn
from feederscan.footage.yuv import YuvFrame

_CODECS = ("h264", "hevc")


def gpu_decoders() -> Decoders:
    """NVDEC's decoders, or the processor's if it cannot be had. Call this before torch first uses the GPU.

    FFmpeg shares torch's CUDA context only if it was the one to open it. They then also share the default stream,
    which puts torch's reading of a frame after FFmpeg's writing of it.
    """
    hardware = HWAccel("cuda", allow_software_fallback=True, is_hw_owned=True)
    try:
        return DeviceDecoders(hardware)
    except (av.FFmpegError, NotImplementedError):
        return PROCESSOR


class DeviceDecoders(Decoders):
    def __init__(self, hardware: HWAccel | None) -> None:
        self._hardware = hardware
        self._context = hardware and hardware.create(av.Codec("h264", "r"))  # held, so that it stays open
        self._last = threading.local()

    def open(self, coding: Coding, setup: bytes | None) -> VideoCodecContext:
        """A hardware decoder is slow to make, so each thread keeps its last one."""
        if coding.codec not in _CODECS:
            return super().open(coding, setup)
        if getattr(self._last, "made_for", None) != (coding, setup):
            self._last.decoder, self._last.made_for = new_decoder(coding, setup, self._hardware), (coding, setup)
        self._last.decoder.flush_buffers()
        return self._last.decoder

    def frame(self, picture: av.VideoFrame, turn: Turn) -> Frame:
        """FFmpeg decodes on the processor what the card cannot."""
        return DeviceFrame(picture, turn) if picture.format.name == "cuda" else super().frame(picture, turn)


class DeviceFrame(YuvFrame):
    """A picture in NVDEC's layouts, NV12 or P010, scaled and cut by torch wherever it lies."""

    def _unpack(self, picture: av.VideoFrame) -> av.VideoFrame:
        # As capsules, since PyAV refuses the stream that torch would name.
        luma, chroma = (torch.from_dlpack(plane.__dlpack__()) for plane in picture.planes)
        self._planes = [luma, chroma[..., 0], chroma[..., 1]]
        self._bits, self._chroma_step = 8 * luma.element_size(), (2, 2)
        return picture

    @staticmethod
    def _resize(plane: Any, width: int, height: int) -> torch.Tensor:
        """As `frame.resize` does it."""
        plane = plane.float()[None, None]
        while plane.shape[3] >= 2 * width and plane.shape[2] >= 2 * height:
            plane = functional.interpolate(plane, (plane.shape[2] // 2, plane.shape[3] // 2), mode="area")
        return functional.interpolate(plane, (height, width), mode="bilinear")[0, 0]

    def _rgb(self, planes: list[Any]) -> np.ndarray:
        yuv = torch.stack([plane.float() for plane in planes], -1) * 2.0 ** (8 - self._bits)
        matrix = torch.tensor(self._matrix, dtype=yuv.dtype, device=yuv.device)
        rgb = functional.linear(yuv, matrix[:, :3], matrix[:, 3])
        return self._turn.apply(rgb.round().clamp(0, 255).byte().cpu().numpy())
