package dev.petrichor.jme;

import com.jme3.renderer.ViewPort;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link WeatherState} is made with. Immutable: start from {@link #defaults} and change what you need. */
public final class WeatherSettings {
    float unitsPerMetre = 1;
    // 0 is the default.
    float voxelSize;
    boolean blocks;
    Bounds bounds = Bounds.EVERYWHERE;
    Quality quality = Quality.MEDIUM;

    @Nullable
    ViewPort viewPort;

    @Nullable
    ShelterMap shelter;

    @Nullable
    String shelterAsset;

    private WeatherSettings() {}

    /** Returns the settings for a world in metres, shown in the main viewport, whose scene is baked as it stands. */
    public static WeatherSettings defaults() {
        return new WeatherSettings();
    }

    /** Returns a copy for a world with this many units to the metre, from 1e-3 to 1e4: 100 for centimetres. */
    public WeatherSettings withUnitsPerMetre(float units) {
        if (!(units >= 1e-3f && units <= 1e4f)) {
            throw new IllegalArgumentException("units per metre is " + units + ", but must be from 0.001 to 10000");
        }
        WeatherSettings copy = copy();
        copy.unitsPerMetre = units;
        return copy;
    }

    /**
     * Returns a copy that finds cover with voxels of this size, from 1e-6 to 1e6 world units. The default is 0.15 m. They
     * have no say in what gets wet. It undoes {@link #withBlocks}.
     */
    public WeatherSettings withVoxelSize(float size) {
        WeatherSettings copy = copy();
        copy.voxelSize = ShelterSettings.of(size).voxelSize();
        copy.blocks = false;
        return copy;
    }

    /**
     * Returns a copy for a block world, whose blocks are given to {@link WeatherState#shelters}. Each voxel is then one
     * block, and a spatial shelters only if it says so with {@link WeatherState#SHELTERS}.
     *
     * @param size the side of a block, from 1e-6 to 1e6 world units
     */
    public WeatherSettings withBlocks(float size) {
        WeatherSettings copy = withVoxelSize(size);
        copy.blocks = true;
        return copy;
    }

    /** Returns a copy in which only what lies in a box shelters, in world units, which must not be empty. */
    public WeatherSettings withBounds(Bounds box) {
        WeatherSettings copy = copy();
        copy.bounds = ShelterSettings.of(1).withBounds(box).bounds();
        return copy;
    }

    /** Returns a copy that spends more or less on its look than {@link Quality#MEDIUM}, the default. */
    public WeatherSettings withQuality(Quality tier) {
        WeatherSettings copy = copy();
        copy.quality = Objects.requireNonNull(tier, "quality");
        return copy;
    }

    /** Returns a copy for another viewport than the application's main one. Its scenes and its camera are used. */
    public WeatherSettings withViewPort(ViewPort port) {
        WeatherSettings copy = copy();
        copy.viewPort = Objects.requireNonNull(port, "viewport");
        return copy;
    }

    /**
     * Returns a copy that uses a finished map. The scene then has no say in what shelters. A map whose settings give other
     * units to the metre than the game's is scaled to fit, unless its blocks already have the size given to {@link
     * #withBlocks}.
     */
    public WeatherSettings withShelter(ShelterMap map) {
        WeatherSettings copy = copy();
        copy.shelter = Objects.requireNonNull(map, "map");
        copy.shelterAsset = null;
        return copy;
    }

    /** Returns a copy that loads its finished map in the background, from the asset path of a {@code .shelter} file. */
    public WeatherSettings withShelterAsset(String path) {
        WeatherSettings copy = copy();
        copy.shelter = null;
        copy.shelterAsset = Objects.requireNonNull(path, "path");
        return copy;
    }

    ShelterSettings shelterSettings() {
        ShelterSettings made = (voxelSize > 0
                        ? ShelterSettings.of(voxelSize, unitsPerMetre)
                        : ShelterSettings.forUnits(unitsPerMetre))
                .withBounds(bounds);
        return blocks ? made.withBlocks() : made;
    }

    /** Returns a finished map in the game's units. */
    ShelterMap inUnits(ShelterMap map) {
        // Blocks of the size that the game gives are in its units, whatever the map says of metres.
        boolean sameBlocks =
                blocks && map.settings().hasBlocks() && map.settings().voxelSize() == voxelSize;
        return sameBlocks ? map : map.inUnits(unitsPerMetre);
    }

    private WeatherSettings copy() {
        WeatherSettings copy = new WeatherSettings();
        copy.unitsPerMetre = unitsPerMetre;
        copy.voxelSize = voxelSize;
        copy.blocks = blocks;
        copy.bounds = bounds;
        copy.quality = quality;
        copy.viewPort = viewPort;
        copy.shelter = shelter;
        copy.shelterAsset = shelterAsset;
        return copy;
    }
}
