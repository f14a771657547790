package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetLocator;
import com.jme3.asset.AssetManager;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the engine's own shader, under a private prefix, with our one import inserted above its main function. */
public final class HookedShaderLocator implements AssetLocator {
    static final String PREFIX = "Petrichor/Hooked/";
    static final Pattern MAIN = Pattern.compile("(?m)^\\s*void\\s+main\\s*\\(");

    @Override
    public void setRootPath(String rootPath) {
        // The prefix alone says what is ours.
    }

    @Override
    @SuppressWarnings("rawtypes") // The engine's signature.
    public @Nullable AssetInfo locate(AssetManager assets, AssetKey key) {
        if (!key.getName().startsWith(PREFIX)) {
            return null;
        }
        String source = read(assets, key.getName().substring(PREFIX.length()));
        Matcher main = MAIN.matcher(source);
        String hooked = main.replaceFirst("\n#import \"Petrichor/PbrHook.glsllib\"\n$0");
        return new AssetInfo(assets, key) {
            @Override
            public InputStream openStream() {
                return new ByteArrayInputStream(hooked.getBytes(StandardCharsets.UTF_8));
            }
        };
    }

    /** Returns a shader's text with its imports unresolved, or nothing if there is no such file. */
    static String read(AssetManager assets, String name) {
        AssetInfo info = assets.locateAsset(new AssetKey<>(name));
        if (info == null) {
            return "";
        }
        try (InputStream in = info.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new AssetLoadException("cannot read " + name, e);
        }
    }
}
