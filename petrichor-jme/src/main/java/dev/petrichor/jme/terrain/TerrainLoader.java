package dev.petrichor.jme.terrain;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoader;
import com.jme3.asset.AssetManager;
import dev.petrichor.terrain.TerrainFile;
import java.io.IOException;
import java.io.InputStream;

/** Lets {@code assets.loadModel("Levels/Isle.terrain")} return a {@link TerrainNode}. */
public final class TerrainLoader implements AssetLoader {
    /** The asset manager makes its own; games call {@link #register}. */
    public TerrainLoader() {}

    /** Teaches an asset manager the {@code .terrain} extension. */
    public static void register(AssetManager assets) {
        assets.registerLoader(TerrainLoader.class, "terrain");
    }

    @Override
    public TerrainNode load(AssetInfo info) throws IOException {
        try (InputStream in = info.openStream()) {
            TerrainNode node = new TerrainNode(info.getManager(), TerrainFile.read(in));
            node.setName(info.getKey().getName());
            return node;
        }
    }
}
