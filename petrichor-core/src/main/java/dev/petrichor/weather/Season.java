package dev.petrichor.weather;

/** A part of the year. A climate has seasons once it sets {@link ClimateSetting#YEAR_DAYS}. */
public enum Season {
    /** The climate has no seasons. */
    NONE,
    /** The thaw. It begins at 0 on the clock. */
    SPRING,
    /** The warmest season, with the longest days. */
    SUMMER,
    /** The first frosts. */
    AUTUMN,
    /** The coldest season, with the shortest days. */
    WINTER
}
