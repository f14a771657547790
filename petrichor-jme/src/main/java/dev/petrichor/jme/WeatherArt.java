package dev.petrichor.jme;

import com.jme3.asset.AssetManager;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.art.ArtDirectionFile;
import dev.petrichor.jme.internal.view.Views;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The {@link ArtDirection} of a {@link WeatherState}. A change shows in the next frame of every viewport, and in no query. */
public final class WeatherArt {
    private final Views views;

    WeatherArt(Views views) {
        this.views = views;
    }

    /** Returns the game's own, at first {@link ArtDirection#STANDARD}. A preset that sets a control overrules it while it holds. */
    public ArtDirection get() {
        return views.art();
    }

    /** Replaces it. It may be called in every frame. */
    public void set(ArtDirection art) {
        views.setArt(Objects.requireNonNull(art, "art direction"));
    }

    /**
     * Replaces it with that of the {@code art.properties} at an asset path.
     *
     * @throws IOException if it is missing or wrong; the message gives the line and the cause, and nothing has changed
     */
    public void load(AssetManager assets, String path) throws IOException {
        try (InputStream in = Assets.open(assets, path)) {
            set(ArtDirectionFile.read(in, path));
        }
    }
}
