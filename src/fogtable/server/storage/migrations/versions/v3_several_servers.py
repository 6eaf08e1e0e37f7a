"""Time shared between servers, and the list of a person's rooms."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("club", sa.Column("time_stored_at", sa.Double(), nullable=True))
    op.create_index(op.f("ix_room_members_person_id"), "room_members", ["person_id"], unique=False)
    op.add_column("rooms", sa.Column("used_at", sa.Double(), server_default="0", nullable=False))
    op.create_index(op.f("ix_rooms_host_id"), "rooms", ["host_id"], unique=False)
