package dev.petrichor.wind;

import dev.petrichor.wind.internal.WindAccess;

/** Passes {@link WindAccess} on to the package-private members. */
final class WindInsides implements WindAccess {
    @Override
    public void blowing(WindReading wind, int gustSeed, double windX, double windZ, double gustX, double gustZ) {
        wind.blowing(gustSeed, windX, windZ, gustX, gustZ);
    }

    @Override
    public void at(WindReading wind, double x, double y, double z, double time) {
        wind.at(x, y, z, time);
    }

    @Override
    public void calmedTo(WindReading wind, double share) {
        wind.calmedTo(share);
    }
}
