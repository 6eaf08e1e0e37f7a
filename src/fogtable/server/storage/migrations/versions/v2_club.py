"""Accounts, ratings, blocks and the lobby."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "blocks",
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("blocked_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["blocked_id"], ["people.id"], name=op.f("fk_blocks_blocked_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_blocks_person_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "blocked_id", name=op.f("pk_blocks")),
    )
    op.create_index(op.f("ix_blocks_blocked_id"), "blocks", ["blocked_id"], unique=False)
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("target_id", sa.Text(), nullable=True),
        sa.Column("terms", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_challenges_person_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["target_id"], ["people.id"], name=op.f("fk_challenges_target_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_challenges")),
    )
    op.create_index(op.f("ix_challenges_person_id"), "challenges", ["person_id"], unique=False)
    op.create_index(op.f("ix_challenges_target_id"), "challenges", ["target_id"], unique=False)
    op.create_table(
        "pairing_queue",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("terms", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Double(), nullable=False),
        sa.Column("joined_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_pairing_queue_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pairing_queue")),
    )
    op.create_index(op.f("ix_pairing_queue_person_id"), "pairing_queue", ["person_id"], unique=True)
    op.create_table(
        "rating_history",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_rating_history_match_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("fk_rating_history_person_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("match_id", "person_id", name=op.f("pk_rating_history")),
    )
    op.create_index(
        op.f("ix_rating_history_person_id_game_at"), "rating_history", ["person_id", "game", "at"], unique=False
    )
    op.create_table(
        "ratings",
        sa.Column("person_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
        sa.Column("provisional", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name=op.f("fk_ratings_person_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person_id", "game", name=op.f("pk_ratings")),
    )
    op.create_index(op.f("ix_ratings_game_provisional_mu"), "ratings", ["game", "provisional", "mu"], unique=False)
    op.add_column("club", sa.Column("sign_ups", sa.Boolean(), server_default=sa.true(), nullable=False))
    op.add_column("matches", sa.Column("listed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_index(op.f("ix_matches_listed_created_at"), "matches", ["listed", "created_at"], unique=False)
    op.add_column("people", sa.Column("handle", sa.Text(), nullable=True))
    op.add_column("people", sa.Column("password_hash", sa.Text(), nullable=True))
    op.add_column("people", sa.Column("program", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("people", sa.Column("closed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_index(op.f("ix_people_handle"), "people", ["handle"], unique=True)
    op.add_column("seats", sa.Column("muted", sa.JSON(none_as_null=True), server_default="[]", nullable=False))
    op.add_column("seats", sa.Column("rating", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("seats", sa.Column("rating_change", sa.Integer(), nullable=True))
    op.add_column("seats", sa.Column("ended_at", sa.Double(), nullable=True))
    op.drop_index(op.f("ix_seats_person_id"), table_name="seats")
    op.create_index(op.f("ix_seats_person_id_ended_at"), "seats", ["person_id", "ended_at"], unique=False)
    op.add_column("sessions", sa.Column("token", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.execute(
        "UPDATE seats SET ended_at = (SELECT updated_at FROM matches WHERE matches.id = seats.match_id AND finished)"
    )
