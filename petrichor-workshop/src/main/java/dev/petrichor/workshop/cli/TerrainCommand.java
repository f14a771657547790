package dev.petrichor.workshop.cli;

import picocli.CommandLine.Command;

/** The group of commands that convert terrains. */
@Command(
        name = "terrain",
        description = "Make a terrain from a heightmap, or write its heights and weights as pictures.",
        subcommands = {TerrainImportCommand.class, TerrainExportCommand.class})
final class TerrainCommand {}
