"""The JSON Schema of a lesson script, from which editors offer completion."""

from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from tutorial.core.game import AnyGame
from tutorial.lessons.script import Script


class _ForToml(GenerateJsonSchema):
    """TOML has no null: an optional key is simply left out."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def lesson_schema(games: Sequence[AnyGame]) -> dict[str, Any]:
    schema = Script.model_json_schema(schema_generator=_ForToml)
    schema["properties"]["game"]["enum"] = [game.id for game in games]
    # JSON Schema's `\w` is ASCII, while an id may be in any script.
    schema["$defs"]["StepScript"]["properties"]["id"]["pattern"] = r"^[^\s/?#.]{1,64}$"
    setups = [{"properties": g.handbook.setup, "additionalProperties": False} for g in games]
    schema["properties"]["setup"]["anyOf"] = setups
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **schema,
        "title": "A First Turn lesson",
    }
