package dev.petrichor.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import java.io.IOException;
import java.io.InputStream;

/** Opens the game's assets for which the engine has no loader. */
final class Assets {
    private Assets() {}

    static InputStream open(AssetManager assets, String path) throws IOException {
        AssetInfo info = assets.locateAsset(new AssetKey<>(path));
        if (info == null) {
            throw new IOException(path + ": there is no such asset");
        }
        return info.openStream();
    }
}
