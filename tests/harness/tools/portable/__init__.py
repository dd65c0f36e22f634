"""judge-portable: would each real judge take this file?"""
