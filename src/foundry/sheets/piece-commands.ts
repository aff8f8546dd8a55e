import { addAction, deletePiece, editPiece } from "../on-demand.ts";
import type { Command } from "./sheet.ts";

export const PIECE_COMMANDS: Record<string, Command<Actor.Implementation | Item.Implementation>> = {
  editTrait: (holder, target) => editPiece(holder, "traits", target),
  deleteTrait: (holder, target) => deletePiece(holder, "traits", target),
  editAction: (holder, target) => editPiece(holder, "actions", target),
  deleteAction: (holder, target) => deletePiece(holder, "actions", target),
  addAction,
};
