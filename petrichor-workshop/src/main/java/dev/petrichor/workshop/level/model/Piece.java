package dev.petrichor.workshop.level.model;

/** A named shape of one material. Branches that hold the same piece share its mesh. */
public record Piece(String name, Shape shape, Surface surface) {}
