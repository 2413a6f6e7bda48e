"""Parquet in and out of a store."""

import pyarrow as pa
import pyarrow.parquet as pq

from feederscan.errors import BadFileError
from feederscan.storage import Store


def to_parquet(table: pa.Table) -> bytes:
    """The same rows give the same bytes, however they were chunked."""
    sink = pa.BufferOutputStream()
    pq.write_table(table.combine_chunks(), sink, compression="zstd")
    return sink.getvalue().to_pybytes()


def read_parquet(store: Store, key: str, schema: pa.Schema) -> pa.Table:
    try:
        return pq.ParquetFile(pa.BufferReader(store.read(key))).read(schema.names).cast(schema)
    except (pa.ArrowException, OSError, ValueError) as error:
        raise BadFileError(f"{store.locate(key)} is damaged; restore it from a backup.") from error


def concat(tables: list[pa.Table], schema: pa.Schema) -> pa.Table:
    return pa.concat_tables([schema.empty_table(), *tables])
