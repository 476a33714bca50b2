"""`touchline rules`"""

from pathlib import Path

import click

from touchline.cli.options import plugin_option
from touchline.features import plugins as plugin_files
from touchline.model import load_model
from touchline.story import load_rules


@click.command()
@click.argument("model", required=False, type=click.Path(path_type=Path, readable=False))
@plugin_option
def command(model: Path | None, plugins: tuple[Path, ...]) -> None:
    """Print a model's rules, and those that tell the story, as sentences.

    \b
    Example:
      touchline rules my-model.yaml
    """
    plugin_files.load(plugins)
    bases = load_model(model).bases | load_rules()
    parts = [f"# {name}: {len(rules)} rules\n{rules}" for name, rules in bases.items()]
    click.echo("\n\n".join(parts))
