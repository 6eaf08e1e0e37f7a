"""`fogtable accounts`."""

import secrets

import typer

from fogtable.cli._database import DatabaseOption, changing
from fogtable.server.members.passwords import hash_password
from fogtable.server.storage import accounts as stored
from fogtable.server.storage.club import set_sign_ups

accounts = typer.Typer(help="Reset a password, close an account, or close sign-ups.", no_args_is_help=True)


@accounts.command()
def reset_password(name: str, database: DatabaseOption = None) -> None:
    """Give an account a new random password, and sign it out everywhere."""
    password = secrets.token_urlsafe(9)
    with changing(database) as connection:
        person = stored.named(connection, name).person
        stored.set_password(connection, person.id, hash_password(password))
    typer.echo(f"{person.name}'s password is now: {password}")


@accounts.command()
def close(name: str, database: DatabaseOption = None) -> None:
    """Sign an account out, stop it signing in, and take it off the leaderboards. Its matches are kept."""
    with changing(database) as connection:
        person = stored.named(connection, name).person
        stored.set_closed(connection, person.id, closed=True)
    typer.echo(f"{person.name} is closed.")


@accounts.command()
def reopen(name: str, database: DatabaseOption = None) -> None:
    """Undo `close`."""
    with changing(database) as connection:
        person = stored.named(connection, name).person
        stored.set_closed(connection, person.id, closed=False)
    typer.echo(f"{person.name} is open.")


@accounts.command()
def close_sign_ups(database: DatabaseOption = None) -> None:
    """Take no new accounts. Guests can still play."""
    with changing(database) as connection:
        set_sign_ups(connection, taken=False)
    typer.echo("Sign-ups are closed.")


@accounts.command()
def open_sign_ups(database: DatabaseOption = None) -> None:
    """Take new accounts again."""
    with changing(database) as connection:
        set_sign_ups(connection, taken=True)
    typer.echo("Sign-ups are open.")
