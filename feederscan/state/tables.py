"""Parquet in and out of a store, and the choosing of rows by name."""

from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from feederscan.errors import BadFileError
from feederscan.storage import Store


def to_parquet(table: pa.Table) -> bytes:
    """The same rows give the same bytes, however they were chunked."""
    sink = pa.BufferOutputStream()
    pq.write_table(table.combine_chunks(), sink, compression="zstd")
    return sink.getvalue().to_pybytes()


def read_parquet(store: Store, key: str, schema: pa.Schema) -> pa.Table:
    """A column that was added after the file was written is null."""
    try:
        table = pq.ParquetFile(pa.BufferReader(store.read(key))).read(schema.names)
        columns = {name: table[name] if name in table.column_names else pa.nulls(len(table)) for name in schema.names}
        return pa.table(columns).cast(schema)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise BadFileError(f"{store.locate(key)} is damaged; restore it from a backup.") from error


def concat(tables: list[pa.Table], schema: pa.Schema) -> pa.Table:
    return pa.concat_tables([schema.empty_table(), *tables])


def among(column: pa.ChunkedArray, names: Collection[str]) -> np.ndarray:
    """Whether each row is one of the names."""
    wanted = names if isinstance(names, pa.Array | pa.ChunkedArray) else pa.array(names, pa.string())
    return pc.is_in(column, wanted).to_numpy().astype(bool)


def lists_any(lists: pa.ChunkedArray, names: Collection[str], field: str | None = None) -> np.ndarray:
    """Whether each row's list has one of the names, as an item or as that field of one."""
    items = pc.list_flatten(lists)
    owners = np.repeat(np.arange(len(lists)), pc.list_value_length(lists).fill_null(0).to_numpy())
    return (
        np.bincount(owners[among(pc.struct_field(items, field) if field else items, names)], minlength=len(lists)) > 0
    )
