def signData(frontLine1="", frontLine2="", frontLine3="", frontLine4=""):
    return repr([frontLine1, frontLine2, frontLine3, frontLine4])
